export default {
  'calls the let of the nearest group, and may call one further in': `
    //- lib/order.rb
    class Order
      def /*def total*/total; end
    end
    //- spec/order_spec.rb
    RSpec.describe Order do
      let(:/*def outer*/order) { described_class.new }
      before { /*maybe inner*//*call outer*/order }
      it { /*call outer*/order./*call total*/total }
      it { subject./*call total*/total }
      context "when empty" do
        let(:/*def inner*/order) { nil }
        it("is nil") { /*call inner*/order }
      end
    end`,

  'calls a named subject for is_expected': `
    //- spec/order_spec.rb
    describe "orders" do
      subject(:/*def*/order) { 1 }
      it { /*call*/is_expected.to be }
      it { /*call*/order }
    end`,

  'finds the helpers that are configured, or put into the base of all tests': `
    //- spec/support/helpers.rb
    module Sessions
      def /*def rspec*/sign_in; end
    end
    RSpec.configure do |config|
      config.include Sessions, type: :request
    end
    //- spec/orders_spec.rb
    describe "orders" do
      it("lists") { /*call rspec*/sign_in }
    end
    //- test/test_helper.rb
    class ActiveSupport::TestCase
      def /*def rails*/log_in; end
    end
    //- test/orders_test.rb
    class OrdersTest < ActionDispatch::IntegrationTest
      setup { /*call rails*/log_in }
      test("lists") { /*call rails*/log_in }
    end`,

  "does not take a test library's method for that of a class": `
    //- app/orders.rb
    class Orders
      def /*def*/create(kind); end
    end
    //- spec/order_spec.rb
    describe "orders" do
      it("is made") { create(:order) }
    end`,

  'knows the records of factories and fixtures': `
    //- app/models/line_item.rb
    class LineItem < ActiveRecord::Base; end
    //- test/line_item_test.rb
    class LineItemTest < ActiveSupport::TestCase
      def test_all
        /*type LineItem*/create(:line_item, size: 1)
        FactoryBot./*type Array<LineItem>*/create_list(:line_item, 2)
        /*type LineItem*/line_items(:first)
        /*type unknown*/create(:other)
      end
    end`,

  "calls the action that a controller's test requests": `
    //- app/controllers/orders_controller.rb
    class OrdersController < ActionController::Base
      def /*def*/show; end
    end
    //- test/orders_controller_test.rb
    class OrdersControllerTest < ActionController::TestCase
      def test_show = get(:/*call*/show)
    end
    class OtherTest < ActionController::TestCase
      tests OrdersController
      def test_show = get(:/*call*/show)
    end
    //- spec/orders_controller_spec.rb
    describe OrdersController do
      it("shows") { get :/*call*/show }
    end`,
};
