export default {
  'finds a private method that nothing calls': `
    class Order < ActiveRecord::Base
      before_save :stamp
      private
      def /*live*/stamp; end
      def /*dead*/paid?; end
      def /*dead*/rows
        yield 1
      end
      def /*live*/respond_to_missing?(name, all); end
      def /*live*/valid_total? = super
      attr_reader :/*dead*/spare
    end`,

  "keeps what a library's base or a subclass's base may call": `
    class Upload < CarrierWave::Uploader
      private def /*live*/store_dir; end
    end
    class Report
      def run = rows
      private def rows; end
    end
    class Sales < Report
      private def /*live*/rows; end
    end`,

  'keeps what a symbol, a string or a computed name may mean': `
    //- steps.rb
    STEPS = %i[wash dry?]
    def run(step, x)
      x.send("on_#{step}")
      x.send("#{step}_fields")
      class_eval "fold(1)"
    end
    //- laundry.rb
    class Laundry
      private
      def /*live*/wash; end
      def /*live*/dry?; end
      def /*live*/on_start; end
      def /*live*/git_fields; end
      def /*live*/fold(times); end
      def /*dead*/iron; end
    end`,

  'keeps the classes that are found without their names': `
    //- Gemfile
    gem "brakeman"
    //- app.rb
    class Format
      def self.add(name) = FORMATS[name] = self
    end
    class /*live public*/DateFormat < Format
      add "date"
    end
    class Plugin
      def self.inherited(subclass); end
    end
    class /*live public*/Backup < Plugin; end
    class Step; end
    class /*live public*/Wash < Step; end
    Step.subclasses
    class /*live public*/Resource < Avo::BaseResource; end
    module /*live public*/Brakeman; end
    class /*dead public*/Unused < StandardError; end`,

  "keeps Rails' migrations, actions and jobs": `
    //- db/migrate/1_add_total.rb
    class /*live public*/AddTotal < ActiveRecord::Migration[7.1]
      def /*live public*/change; end
    end
    //- app/controllers/orders_controller.rb
    class /*live public*/OrdersController < ActionController::Base
      def /*live public*/show = ShipJob.perform_async
    end
    //- app/jobs/ship_job.rb
    class /*live public*/ShipJob
      include Sidekiq::Job
      def /*live public*/perform; end
    end
    //- app/helpers/orders_helper.rb
    module /*live public*/OrdersHelper
      def /*dead public*/badge; end
    end`,
};
